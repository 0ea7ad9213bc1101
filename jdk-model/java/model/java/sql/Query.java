package model.java.sql;

import java.math.BigDecimal;
import model.jprecheck.SharedIdentity;

/** A statement or a result of an unknown driver: any answer, or a failure. */
@SharedIdentity
final class Query implements Statement, PreparedStatement, ResultSet, ResultSetMetaData {
  /** A prepared statement may have no description of its result. */
  boolean hasRows = true;

  public Connection getConnection() throws SQLException { return Answers.database(); }
  public ResultSet executeQuery() throws SQLException { return Answers.query(); }
  public ResultSet getGeneratedKeys() throws SQLException { return Answers.queryOrNull(); }
  public ResultSet getResultSet() throws SQLException { return Answers.queryOrNull(); }
  public ResultSet executeQuery(String a) throws SQLException { return Answers.query(); }
  public ResultSetMetaData getMetaData() throws SQLException {
    return hasRows ? Answers.query() : Answers.queryOrNull();
  }
  public Statement getStatement() throws SQLException { return Answers.queryOrNull(); }
  public String getCursorName() throws SQLException { return Answers.text(); }
  public String getNString(String a) throws SQLException { return Answers.text(); }
  public String getString(String a) throws SQLException { return Answers.text(); }
  public boolean execute(String a) throws SQLException { return Answers.anInt() != 0; }
  public boolean getBoolean(String a) throws SQLException { return Answers.anInt() != 0; }
  public boolean execute(String a, String[] b) throws SQLException { return Answers.anInt() != 0; }
  public boolean execute(String a, int b) throws SQLException { return Answers.anInt() != 0; }
  public boolean execute(String a, int[] b) throws SQLException { return Answers.anInt() != 0; }
  public byte getByte(String a) throws SQLException { return (byte) Answers.anInt(); }
  public byte getByte(int a) throws SQLException { return (byte) Answers.anInt(); }
  public byte[] getBytes(String a) throws SQLException { return Answers.bytes(); }
  public byte[] getBytes(int a) throws SQLException { return Answers.bytes(); }
  public double getDouble(String a) throws SQLException { return Answers.aDouble(); }
  public double getDouble(int a) throws SQLException { return Answers.aDouble(); }
  public float getFloat(String a) throws SQLException { return (float) Answers.aDouble(); }
  public float getFloat(int a) throws SQLException { return (float) Answers.aDouble(); }
  public int executeUpdate(String a) throws SQLException { return Answers.anInt(); }
  public int findColumn(String a) throws SQLException { return Answers.anInt(); }
  public int getInt(String a) throws SQLException { return Answers.anInt(); }
  public int executeUpdate(String a, String[] b) throws SQLException { return Answers.anInt(); }
  public int executeUpdate(String a, int b) throws SQLException { return Answers.anInt(); }
  public int executeUpdate(String a, int[] b) throws SQLException { return Answers.anInt(); }
  public int[] executeBatch() throws SQLException { return Answers.counts(); }
  public long getLong(String a) throws SQLException { return Answers.aLong(); }
  public long getLong(int a) throws SQLException { return Answers.aLong(); }
  public short getShort(String a) throws SQLException { return (short) Answers.anInt(); }
  public short getShort(int a) throws SQLException { return (short) Answers.anInt(); }
  public void addBatch(String a) throws SQLException { Answers.maybeFail(); }
  public void setCursorName(String a) throws SQLException { Answers.maybeFail(); }
  public void updateNull(String a) throws SQLException { Answers.maybeFail(); }
  public void updateBigDecimal(String a, BigDecimal b) throws SQLException { Answers.maybeFail(); }
  public void updateObject(String a, Object b) throws SQLException { Answers.take(b); }
  public void updateObject(String a, Object b, int c) throws SQLException { Answers.take(b); }
  public void updateNString(String a, String b) throws SQLException { Answers.maybeFail(); }
  public void updateString(String a, String b) throws SQLException { Answers.maybeFail(); }
  public void updateBoolean(String a, boolean b) throws SQLException { Answers.maybeFail(); }
  public void updateByte(String a, byte b) throws SQLException { Answers.maybeFail(); }
  public void updateBytes(String a, byte[] b) throws SQLException { Answers.maybeFail(); }
  public void updateDouble(String a, double b) throws SQLException { Answers.maybeFail(); }
  public void updateFloat(String a, float b) throws SQLException { Answers.maybeFail(); }
  public void updateInt(String a, int b) throws SQLException { Answers.maybeFail(); }
  public void updateLong(String a, long b) throws SQLException { Answers.maybeFail(); }
  public void updateShort(String a, short b) throws SQLException { Answers.maybeFail(); }
  public void setEscapeProcessing(boolean a) throws SQLException { Answers.maybeFail(); }
  public void setPoolable(boolean a) throws SQLException { Answers.maybeFail(); }
  public void setBigDecimal(int a, BigDecimal b) throws SQLException { Answers.maybeFail(); }
  public void updateBigDecimal(int a, BigDecimal b) throws SQLException { Answers.maybeFail(); }
  public void setObject(int a, Object b) throws SQLException { Answers.take(b); }
  public void updateObject(int a, Object b) throws SQLException { Answers.take(b); }
  public void setObject(int a, Object b, int c) throws SQLException { Answers.take(b); }
  public void updateObject(int a, Object b, int c) throws SQLException { Answers.take(b); }
  public void setObject(int a, Object b, int c, int d) throws SQLException { Answers.take(b); }
  public void setBoolean(int a, boolean b) throws SQLException { Answers.maybeFail(); }
  public void updateBoolean(int a, boolean b) throws SQLException { Answers.maybeFail(); }
  public void setByte(int a, byte b) throws SQLException { Answers.maybeFail(); }
  public void updateByte(int a, byte b) throws SQLException { Answers.maybeFail(); }
  public void setBytes(int a, byte[] b) throws SQLException { Answers.maybeFail(); }
  public void updateBytes(int a, byte[] b) throws SQLException { Answers.maybeFail(); }
  public void setDouble(int a, double b) throws SQLException { Answers.maybeFail(); }
  public void updateDouble(int a, double b) throws SQLException { Answers.maybeFail(); }
  public void setFloat(int a, float b) throws SQLException { Answers.maybeFail(); }
  public void updateFloat(int a, float b) throws SQLException { Answers.maybeFail(); }
  public void setInt(int a, int b) throws SQLException { Answers.maybeFail(); }
  public void setNull(int a, int b) throws SQLException { Answers.maybeFail(); }
  public void updateInt(int a, int b) throws SQLException { Answers.maybeFail(); }
  public void setNull(int a, int b, String c) throws SQLException { Answers.maybeFail(); }
  public void setLong(int a, long b) throws SQLException { Answers.maybeFail(); }
  public void updateLong(int a, long b) throws SQLException { Answers.maybeFail(); }
  public void setShort(int a, short b) throws SQLException { Answers.maybeFail(); }
  public void updateShort(int a, short b) throws SQLException { Answers.maybeFail(); }

  //# for $name:
  //#   getCatalogName, getColumnClassName, getColumnLabel, getColumnName, getColumnTypeName, getNString
  //#   getSchemaName, getString, getTableName
  public String $name(int a) throws SQLException { return Answers.text(); }
  //# end

  //# for $name:
  //#   execute, first, getMoreResults, isAfterLast, isBeforeFirst, isCloseOnCompletion, isClosed, isFirst, isLast
  //#   isPoolable, last, next, previous, rowDeleted, rowInserted, rowUpdated, wasNull
  public boolean $name() throws SQLException { return Answers.anInt() != 0; }
  //# end

  //# for $name:
  //#   absolute, getBoolean, getMoreResults, isAutoIncrement, isCaseSensitive, isCurrency, isDefinitelyWritable
  //#   isReadOnly, isSearchable, isSigned, isWritable, relative
  public boolean $name(int a) throws SQLException { return Answers.anInt() != 0; }
  //# end

  //# for $name:
  //#   executeUpdate, getColumnCount, getConcurrency, getFetchDirection, getFetchSize, getHoldability
  //#   getMaxFieldSize, getMaxRows, getQueryTimeout, getResultSetConcurrency, getResultSetHoldability
  //#   getResultSetType, getRow, getType, getUpdateCount
  public int $name() throws SQLException { return Answers.anInt(); }
  //# end

  //# for $name:
  //#   getColumnDisplaySize, getColumnType, getInt, getPrecision, getScale, isNullable
  public int $name(int a) throws SQLException { return Answers.anInt(); }
  //# end

  //# for $name:
  //#   addBatch, afterLast, beforeFirst, cancel, cancelRowUpdates, clearBatch, clearParameters, clearWarnings, close
  //#   closeOnCompletion, deleteRow, insertRow, moveToCurrentRow, moveToInsertRow, refreshRow, updateRow
  public void $name() throws SQLException { Answers.maybeFail(); }
  //# end

  //# for $name:
  //#   setFetchDirection, setFetchSize, setMaxFieldSize, setMaxRows, setQueryTimeout, updateNull
  public void $name(int a) throws SQLException { Answers.maybeFail(); }
  //# end

  //# for $name:
  //#   setNString, setString, updateNString, updateString
  public void $name(int a, String b) throws SQLException { Answers.maybeFail(); }
  //# end
}
