package model.org.apache.logging.log4j.util;

public interface StringBuilderFormattable {
  void formatTo(StringBuilder text);
}
