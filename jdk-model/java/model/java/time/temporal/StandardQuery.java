package model.java.time.temporal;

import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import model.java.time.Arithmetic;
import model.java.time.Parts;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class StandardQuery implements TemporalQuery<Object> {
  public static final int DATE = 0;
  public static final int TIME = 1;
  public static final int OFFSET = 2;
  public static final int ZONE_ID = 3;
  public static final int ZONE = 4;

  private final int query;

  StandardQuery(int query) { this.query = query; }

  public Object queryFrom(TemporalAccessor temporal) { return Parts.answer(temporal, query); }
  public boolean equals(Object other) { return other instanceof StandardQuery it && query == it.query; }
  public String toString() { return Arithmetic.anyText(1); }
}
