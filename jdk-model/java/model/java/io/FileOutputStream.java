package model.java.io;

import model.jprecheck.Fail;

public class FileOutputStream extends OutputStream {
  //# for $Name: String, File
  public FileOutputStream($Name name) throws java.io.IOException { this(name, false); }

  public FileOutputStream($Name name, boolean appends) throws java.io.IOException {
    Fail.ifSubclass(this, FileOutputStream.class);
    File.open(name);
  }
  //# end

  //# include ExternalOutput
}
