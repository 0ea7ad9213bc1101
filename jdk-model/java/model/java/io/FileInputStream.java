package model.java.io;

import model.java.nio.channels.FileChannel;
import model.java.nio.channels.OpenFile;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class FileInputStream extends InputStream {
  //# for $Name: String, File
  public FileInputStream($Name name) throws java.io.IOException {
    Fail.ifSubclass(this, FileInputStream.class);
    File.open(name);
  }
  //# end

  //# include ExternalInput

  public int read(byte[] target) throws java.io.IOException { return read(target, 0, target.length); }
  public FileChannel getChannel() { return new OpenFile(true, false); }
  public void close() throws java.io.IOException { Fail.maybeIo(); }
  public void readAhead() throws java.io.IOException { Fail.maybeIo(); }
  private void fetch() throws java.io.IOException { Fail.maybeIo(); }
  boolean readsPlainly() { return true; }
}
