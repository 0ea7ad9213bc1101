package model.java.util.logging;

public class ConsoleHandler extends StreamHandler {
  public ConsoleHandler() {}

  public void close() { Logs.write(); }
}
