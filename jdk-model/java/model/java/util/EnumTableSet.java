package model.java.util;

final class EnumTableSet extends EnumSet {
  private final EnumTable table;

  EnumTableSet(Class<?> type) { table = new EnumTable(false, type); }

  //# include TableSet
  //# include TableSetWriting

  boolean isJdk() { return true; }
}
