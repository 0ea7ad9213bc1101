package model.org.apache.logging.log4j;

public class LogManager {
  public static final String ROOT_LOGGER_NAME = "";

  private LogManager() {}

  public static Logger getLogger() { return new BackEnd(); }
  public static Logger getRootLogger() { return new BackEnd(); }

  //# for $Name: String, Class<?>, Object
  public static Logger getLogger($Name name) { return new BackEnd(); }
  //# end
}
