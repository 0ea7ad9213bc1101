package model.java.io;

public class FileReader extends InputStreamReader {
  //# for $Name: String, File
  public FileReader($Name name) throws java.io.IOException { super(new FileInputStream(name)); }
  //# end
}
