package model.java.util;

import java.util.function.Consumer;
import model.jprecheck.Model;

class ReadOnlyCursor implements Iterator {
  final Iterator source;
  private final boolean wrapsEntries;

  ReadOnlyCursor(Iterator source, boolean wrapsEntries) {
    this.source = source;
    this.wrapsEntries = wrapsEntries;
  }

  public boolean hasNext() { return source.hasNext(); }

  public Object next() {
    return wrapsEntries ? new ReadOnlyEntry((Map.Entry) source.next()) : source.next();
  }

  public void forEachRemaining(Consumer<Object> action) {
    if (!wrapsEntries) source.forEachRemaining(action);
    else if (Model.anyBoolean()) Iterator.super.forEachRemaining(action);
    else source.forEachRemaining(ReadOnlyEntries.wrapping(action));
  }
}
