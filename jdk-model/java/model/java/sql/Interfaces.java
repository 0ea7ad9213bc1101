//# for $Self: Connection, Statement, PreparedStatement, ResultSet
package model.java.sql;

public interface $Self {}
