package model.java.io;

public class PrintWriter {
  public boolean isConsole() { return false; }
}
