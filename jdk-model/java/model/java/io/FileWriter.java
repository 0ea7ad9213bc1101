package model.java.io;

import java.nio.charset.Charset;

public class FileWriter extends OutputStreamWriter {
  //# for $Name: String, File
  public FileWriter($Name name) throws java.io.IOException { this(name, false); }
  public FileWriter($Name name, Charset charset) throws java.io.IOException { this(name, charset, false); }

  public FileWriter($Name name, boolean appends) throws java.io.IOException {
    super(new FileOutputStream(name));
  }

  public FileWriter($Name name, Charset charset, boolean appends) throws java.io.IOException {
    super(new FileOutputStream(name), charset);
  }

  //# end
}
