package model.java.sql;

public class DriverManager {
  private DriverManager() {}

  public static Connection getConnection(String url) throws SQLException {
    return Answers.database();
  }

  public static Connection getConnection(String url, String user, String password)
      throws SQLException {
    return getConnection(url);
  }
}
