package model.java.io;

import java.nio.charset.Charset;

public class FileReader extends InputStreamReader {
  //# for $Name: String, File
  public FileReader($Name name) throws java.io.IOException { super(new FileInputStream(name)); }

  public FileReader($Name name, Charset charset) throws java.io.IOException {
    super(new FileInputStream(name), charset);
  }

  //# end
}
