package model.java.util.logging;

import model.java.nio.file.Names;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class FileHandler extends StreamHandler {
  public FileHandler(String pattern) throws java.io.IOException {
    if (pattern.isEmpty()) throw Fail.argument();
    // A percent sign may stand for a folder of any name.
    if (!pattern.matches("(%[gu]|[A-Za-z0-9_.-])+(/(%[gu]|[A-Za-z0-9_.-])+)*")) {
      if (Model.anyBoolean()) throw Model.anyBoolean() ? Names.invalid() : Fail.nullPointer();
    }
    Fail.maybeIo();
  }

  public FileHandler(String pattern, boolean appends) throws java.io.IOException { this(pattern); }

  //# for $type: int, long
  public FileHandler(String pattern, $type limit, int count, boolean appends) throws java.io.IOException {
    this(checked(pattern, limit, count));
  }
  //# end

  public FileHandler(String pattern, int limit, int count) throws java.io.IOException {
    this(checked(pattern, limit, count));
  }

  private static String checked(String pattern, long limit, int count) {
    if (limit < 0 || count < 1) throw Fail.argument();
    return pattern;
  }

  public void close() { Logs.write(); }
}
