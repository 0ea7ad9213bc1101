//# for $Self: Connection, DatabaseMetaData, Statement, PreparedStatement, ResultSet, ResultSetMetaData
package model.java.sql;

public interface $Self {}
