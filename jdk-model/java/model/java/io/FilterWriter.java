package model.java.io;

import model.jprecheck.Fail;

public abstract class FilterWriter extends Writer {
  protected Writer out;

  protected FilterWriter(Writer sink) {
    Fail.ifNull(sink);
    out = sink;
  }

  public void write(int character) throws java.io.IOException { out.write(character); }
  public void write(char[] text, int from, int count) throws java.io.IOException { out.write(text, from, count); }
  public void write(String text, int from, int count) throws java.io.IOException { out.write(text, from, count); }
  public void flush() throws java.io.IOException { out.flush(); }
  public void close() throws java.io.IOException { out.close(); }
}
