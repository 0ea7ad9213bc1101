package model.java.io;

public class FileWriter extends OutputStreamWriter {
  //# for $Name: String, File
  public FileWriter($Name name) throws java.io.IOException { this(name, false); }

  public FileWriter($Name name, boolean appends) throws java.io.IOException {
    super(new FileOutputStream(name));
  }
  //# end
}
