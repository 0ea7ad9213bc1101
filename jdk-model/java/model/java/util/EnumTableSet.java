package model.java.util;

import java.util.function.Predicate;

final class EnumTableSet extends EnumSet {
  private final EnumTable table;

  EnumTableSet(Class<?> type) { table = new EnumTable(false, type); }

  //# include TableSet
  //# include TableSetWriting

  Class<?> type() { return table.type; }
  boolean isJdk() { return true; }
}
