package model.java.sql;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** What an unknown driver gives, unless it fails. */
final class Answers {
  private Answers() {}

  static SQLException failure() { return (SQLException) Fail.vague(new DatabaseFailure()); }

  static void maybeFail() throws SQLException {
    if (Model.anyBoolean()) throw failure();
  }

  //# for $type $name $value:
  //#   int anInt Model.anyInt(), long aLong Model.anyLong(), double aDouble Model.anyDouble()
  //#   String text Any.stringOrNull()
  static $type $name() throws SQLException {
    maybeFail();
    return $value;
  }
  //# end

  //# for $Type $name: Database database, Query query
  static $Type $name() throws SQLException {
    maybeFail();
    return new $Type();
  }
  //# end

  static Query queryOrNull() throws SQLException { return anInt() == 0 ? null : new Query(); }

  static Query statement() throws SQLException {
    Query statement = query();
    statement.hasRows = false;
    return statement;
  }

  static byte[] bytes() throws SQLException {
    if (anInt() == 0) return null;
    byte[] bytes = new byte[Any.natural()];
    Any.fill(bytes, 0, bytes.length);
    return bytes;
  }

  static int[] counts() throws SQLException {
    maybeFail();
    int[] counts = new int[Any.natural()];
    for (int i = 0; i < counts.length; i++) counts[i] = Model.anyInt();
    return counts;
  }

  static void take(Object value) throws SQLException {
    if (value != null && !Values.isValue(value)) Model.open("a JDBC driver is given an object that it may call");
    maybeFail();
  }
}
