package model.java.nio.channels;

import model.java.nio.file.OpenOption;
import model.java.nio.file.Options;
import model.java.nio.file.Path;
import model.java.nio.file.StandardOpenOption;
import model.jprecheck.Fail;

public abstract class FileChannel {
  FileChannel() {}

  public static FileChannel open(Path path, OpenOption[] options) throws java.io.IOException {
    Options.opening(path, options);
    Fail.maybeIo();
    boolean writes = Options.has(options, StandardOpenOption.WRITE) || Options.has(options, StandardOpenOption.APPEND);
    return new OpenFile(!writes || Options.has(options, StandardOpenOption.READ), writes);
  }
}
