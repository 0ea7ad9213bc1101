package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import model.jprecheck.Fail;

public class IdentityHashMap extends AbstractMap {
  private final IdentityTable table = new IdentityTable();

  public IdentityHashMap() { this(0); }

  public IdentityHashMap(int size) {
    Fail.ifOverriding(this, IdentityHashMap.class);
    if (size < 0) throw Fail.argument();
  }

  public IdentityHashMap(Map source) {
    this();
    source.size();
    putAll(source);
  }

  //# include BasicMap
}
