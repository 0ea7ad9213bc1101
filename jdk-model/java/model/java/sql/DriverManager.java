package model.java.sql;

public class DriverManager {
  private DriverManager() {}

  public static Connection getConnection(String url) throws SQLException {
    Database.maybeFail();
    return new Database();
  }

  public static Connection getConnection(String url, String user, String password)
      throws SQLException {
    return getConnection(url);
  }
}
