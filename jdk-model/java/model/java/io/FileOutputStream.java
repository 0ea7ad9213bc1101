package model.java.io;

import model.java.nio.channels.FileChannel;
import model.java.nio.channels.OpenFile;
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

  public FileChannel getChannel() { return new OpenFile(false, true); }
}
