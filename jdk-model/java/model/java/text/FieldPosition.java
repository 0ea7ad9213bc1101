package model.java.text;

import model.java.time.Arithmetic;
import model.jprecheck.Model;

public class FieldPosition {
  private final int field;
  int begin;
  int end;

  public FieldPosition(int field) { this.field = field; }

  public int getField() { return field; }
  public int getBeginIndex() { return begin; }
  public int getEndIndex() { return end; }
  public void setBeginIndex(int index) { begin = index; }
  public void setEndIndex(int index) { end = index; }
  public int hashCode() { return Model.anyInt(); }
  public String toString() { return Arithmetic.anyText(40); }
}
