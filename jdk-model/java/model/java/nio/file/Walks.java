package model.java.nio.file;

import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import model.java.io.Streams;
import model.java.nio.file.attribute.BasicFileAttributes;
import model.java.nio.file.attribute.SomeAttributes;
import model.java.util.stream.OutsideStream;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Walks through a tree of files, which may have any shape. */
final class Walks {
  private Walks() {}

  static void check(Path start, int depth, FileVisitOption[] options) {
    Options.links(options);
    if (depth < 0) throw Fail.argument();
    LocalPath.of(start);
  }

  /** A walk begins with its start, and a listing leaves that out. */
  static Stream<Path> stream(LocalPath start, boolean isWalk, BiPredicate<Path, BasicFileAttributes> test) {
    Supplier<Path> entries = new Supplier<Path>() {
      private boolean isFirst = isWalk;

      public Path get() {
        while (true) {
          if (!isFirst) Streams.maybeUnchecked();
          if (!isFirst && Model.anyBoolean()) return null;
          LocalPath entry = start.found(isFirst);
          isFirst = false;
          if (test == null || test.test(entry, new SomeAttributes(entry.names > 0))) return entry;
        }
      }
    };
    return OutsideStream.of(entries, !isWalk);
  }

  /** The order of the calls is left open, but for the first. */
  static void visit(LocalPath start, FileVisitor visitor, boolean isShallow) throws java.io.IOException {
    if (Model.anyBoolean()) {
      Fail.ifNull(visitor.visitFileFailed(start, Streams.failure()));
      return;
    } else if ((isShallow || start.names > 0) && Model.anyBoolean()) {
      Fail.ifNull(visitor.visitFile(start, new SomeAttributes(start.names > 0)));
      return;
    }
    FileVisitResult result = visitor.preVisitDirectory(start, new SomeAttributes(false));
    Fail.ifNull(result);
    if (result != FileVisitResult.CONTINUE) return;
    while (Model.anyBoolean()) {
      LocalPath entry = start.found(false);
      if (Model.anyBoolean()) result = visitor.visitFile(entry, new SomeAttributes(true));
      else if (Model.anyBoolean()) result = visitor.preVisitDirectory(entry, new SomeAttributes(false));
      else if (Model.anyBoolean()) result = visitor.visitFileFailed(entry, Streams.failure());
      else result = visitor.postVisitDirectory(entry, Model.anyBoolean() ? null : Streams.failure());
      Fail.ifNull(result);
      if (result == FileVisitResult.TERMINATE) return;
    }
    Fail.ifNull(visitor.postVisitDirectory(start, Model.anyBoolean() ? null : Streams.failure()));
  }
}
