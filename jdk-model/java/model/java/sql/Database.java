package model.java.sql;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** A connection, a statement or a result of an unknown driver: any answer, or a failure. */
final class Database implements Connection, Statement, PreparedStatement, ResultSet {
  static void maybeFail() throws SQLException {
    if (Model.anyBoolean()) throw (SQLException) Fail.vague(new DatabaseFailure());
  }

  private static Database another() throws SQLException {
    maybeFail();
    return new Database();
  }

  private static int anyAnswer() throws SQLException {
    maybeFail();
    return Model.anyInt();
  }

  public void close() throws SQLException { maybeFail(); }
  public Statement createStatement() throws SQLException { return another(); }
  public PreparedStatement prepareStatement(String sql) throws SQLException { return another(); }
  public ResultSet executeQuery() throws SQLException { return another(); }
  public ResultSet executeQuery(String sql) throws SQLException { return another(); }
  public boolean execute() throws SQLException { return anyAnswer() != 0; }
  public boolean execute(String sql) throws SQLException { return anyAnswer() != 0; }
  public int executeUpdate() throws SQLException { return anyAnswer(); }
  public int executeUpdate(String sql) throws SQLException { return anyAnswer(); }
  public int executeUpdate(String sql, int keys) throws SQLException { return anyAnswer(); }
  public int executeUpdate(String sql, String[] keys) throws SQLException { return anyAnswer(); }
  public void setString(int index, String value) throws SQLException { maybeFail(); }
  public void setInt(int index, int value) throws SQLException { maybeFail(); }
  public boolean next() throws SQLException { return anyAnswer() != 0; }

  //# for $Column: int, String
  public int getInt($Column column) throws SQLException { return anyAnswer(); }

  public String getString($Column column) throws SQLException {
    maybeFail();
    return Any.stringOrNull();
  }
  //# end
}
