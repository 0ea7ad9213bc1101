package model.java.sql;

import model.jprecheck.SharedIdentity;

/** A connection of an unknown driver, or its description: any answer, or a failure. */
@SharedIdentity
final class Database implements Connection, DatabaseMetaData {
  public Connection getConnection() throws SQLException { return Answers.database(); }
  public DatabaseMetaData getMetaData() throws SQLException { return Answers.database(); }
  public PreparedStatement prepareStatement(String a) throws SQLException { return Answers.statement(); }
  public PreparedStatement prepareStatement(String a, String[] b) throws SQLException { return Answers.statement(); }
  public PreparedStatement prepareStatement(String a, int b) throws SQLException { return Answers.statement(); }
  public PreparedStatement prepareStatement(String a, int b, int c) throws SQLException { return Answers.statement(); }
  public PreparedStatement prepareStatement(String a, int b, int c, int d) throws SQLException {
    return Answers.statement();
  }
  public PreparedStatement prepareStatement(String a, int[] b) throws SQLException { return Answers.statement(); }
  public ResultSet getSchemas(String a, String b) throws SQLException { return Answers.query(); }
  public ResultSet getCrossReference(String a, String b, String c, String d, String e, String f) throws SQLException {
    return Answers.query();
  }
  public ResultSet getTables(String a, String b, String c, String[] d) throws SQLException { return Answers.query(); }
  public ResultSet getIndexInfo(String a, String b, String c, boolean d, boolean e) throws SQLException {
    return Answers.query();
  }
  public ResultSet getBestRowIdentifier(String a, String b, String c, int d, boolean e) throws SQLException {
    return Answers.query();
  }
  public ResultSet getUDTs(String a, String b, String c, int[] d) throws SQLException { return Answers.query(); }
  public Statement createStatement() throws SQLException { return Answers.query(); }
  public Statement createStatement(int a, int b) throws SQLException { return Answers.query(); }
  public Statement createStatement(int a, int b, int c) throws SQLException { return Answers.query(); }
  public String getClientInfo(String a) throws SQLException { return Answers.text(); }
  public String nativeSQL(String a) throws SQLException { return Answers.text(); }
  public boolean supportsConvert(int a, int b) throws SQLException { return Answers.anInt() != 0; }
  public boolean supportsResultSetConcurrency(int a, int b) throws SQLException { return Answers.anInt() != 0; }
  public void setCatalog(String a) throws SQLException { Answers.maybeFail(); }
  public void setSchema(String a) throws SQLException { Answers.maybeFail(); }
  public void setClientInfo(String a, String b) throws SQLException { Answers.maybeFail(); }
  public void setAutoCommit(boolean a) throws SQLException { Answers.maybeFail(); }
  public void setReadOnly(boolean a) throws SQLException { Answers.maybeFail(); }
  public void setHoldability(int a) throws SQLException { Answers.maybeFail(); }
  public void setTransactionIsolation(int a) throws SQLException { Answers.maybeFail(); }

  //# for $name:
  //#   getCatalogs, getClientInfoProperties, getSchemas, getTableTypes, getTypeInfo
  public ResultSet $name() throws SQLException { return Answers.query(); }
  //# end

  //# for $name:
  //#   getExportedKeys, getFunctions, getImportedKeys, getPrimaryKeys, getProcedures, getSuperTables, getSuperTypes
  //#   getTablePrivileges, getVersionColumns
  public ResultSet $name(String a, String b, String c) throws SQLException { return Answers.query(); }
  //# end

  //# for $name:
  //#   getAttributes, getColumnPrivileges, getColumns, getFunctionColumns, getProcedureColumns, getPseudoColumns
  public ResultSet $name(String a, String b, String c, String d) throws SQLException { return Answers.query(); }
  //# end

  //# for $name:
  //#   getCatalog, getCatalogSeparator, getCatalogTerm, getDatabaseProductName, getDatabaseProductVersion
  //#   getDriverName, getDriverVersion, getExtraNameCharacters, getIdentifierQuoteString, getNumericFunctions
  //#   getProcedureTerm, getSQLKeywords, getSchema, getSchemaTerm, getSearchStringEscape, getStringFunctions
  //#   getSystemFunctions, getTimeDateFunctions, getURL, getUserName
  public String $name() throws SQLException { return Answers.text(); }
  //# end

  //# for $name:
  //#   allProceduresAreCallable, allTablesAreSelectable, autoCommitFailureClosesAllResultSets
  //#   dataDefinitionCausesTransactionCommit, dataDefinitionIgnoredInTransactions, doesMaxRowSizeIncludeBlobs
  //#   generatedKeyAlwaysReturned, getAutoCommit, isCatalogAtStart, isClosed, isReadOnly, locatorsUpdateCopy
  //#   nullPlusNonNullIsNull, nullsAreSortedAtEnd, nullsAreSortedAtStart, nullsAreSortedHigh, nullsAreSortedLow
  //#   storesLowerCaseIdentifiers, storesLowerCaseQuotedIdentifiers, storesMixedCaseIdentifiers
  //#   storesMixedCaseQuotedIdentifiers, storesUpperCaseIdentifiers, storesUpperCaseQuotedIdentifiers
  //#   supportsANSI92EntryLevelSQL, supportsANSI92FullSQL, supportsANSI92IntermediateSQL
  //#   supportsAlterTableWithAddColumn, supportsAlterTableWithDropColumn, supportsBatchUpdates
  //#   supportsCatalogsInDataManipulation, supportsCatalogsInIndexDefinitions, supportsCatalogsInPrivilegeDefinitions
  //#   supportsCatalogsInProcedureCalls, supportsCatalogsInTableDefinitions, supportsColumnAliasing, supportsConvert
  //#   supportsCoreSQLGrammar, supportsCorrelatedSubqueries, supportsDataDefinitionAndDataManipulationTransactions
  //#   supportsDataManipulationTransactionsOnly, supportsDifferentTableCorrelationNames, supportsExpressionsInOrderBy
  //#   supportsExtendedSQLGrammar, supportsFullOuterJoins, supportsGetGeneratedKeys, supportsGroupBy
  //#   supportsGroupByBeyondSelect, supportsGroupByUnrelated, supportsIntegrityEnhancementFacility
  //#   supportsLikeEscapeClause, supportsLimitedOuterJoins, supportsMinimumSQLGrammar, supportsMixedCaseIdentifiers
  //#   supportsMixedCaseQuotedIdentifiers, supportsMultipleOpenResults, supportsMultipleResultSets
  //#   supportsMultipleTransactions, supportsNamedParameters, supportsNonNullableColumns
  //#   supportsOpenCursorsAcrossCommit, supportsOpenCursorsAcrossRollback, supportsOpenStatementsAcrossCommit
  //#   supportsOpenStatementsAcrossRollback, supportsOrderByUnrelated, supportsOuterJoins, supportsPositionedDelete
  //#   supportsPositionedUpdate, supportsSavepoints, supportsSchemasInDataManipulation
  //#   supportsSchemasInIndexDefinitions, supportsSchemasInPrivilegeDefinitions, supportsSchemasInProcedureCalls
  //#   supportsSchemasInTableDefinitions, supportsSelectForUpdate, supportsStatementPooling
  //#   supportsStoredFunctionsUsingCallSyntax, supportsStoredProcedures, supportsSubqueriesInComparisons
  //#   supportsSubqueriesInExists, supportsSubqueriesInIns, supportsSubqueriesInQuantifieds
  //#   supportsTableCorrelationNames, supportsTransactions, supportsUnion, supportsUnionAll, usesLocalFilePerTable
  //#   usesLocalFiles
  public boolean $name() throws SQLException { return Answers.anInt() != 0; }
  //# end

  //# for $name:
  //#   deletesAreDetected, insertsAreDetected, isValid, othersDeletesAreVisible, othersInsertsAreVisible
  //#   othersUpdatesAreVisible, ownDeletesAreVisible, ownInsertsAreVisible, ownUpdatesAreVisible
  //#   supportsResultSetHoldability, supportsResultSetType, supportsTransactionIsolationLevel, updatesAreDetected
  public boolean $name(int a) throws SQLException { return Answers.anInt() != 0; }
  //# end

  //# for $name:
  //#   getDatabaseMajorVersion, getDatabaseMinorVersion, getDefaultTransactionIsolation, getDriverMajorVersion
  //#   getDriverMinorVersion, getHoldability, getJDBCMajorVersion, getJDBCMinorVersion, getMaxBinaryLiteralLength
  //#   getMaxCatalogNameLength, getMaxCharLiteralLength, getMaxColumnNameLength, getMaxColumnsInGroupBy
  //#   getMaxColumnsInIndex, getMaxColumnsInOrderBy, getMaxColumnsInSelect, getMaxColumnsInTable, getMaxConnections
  //#   getMaxCursorNameLength, getMaxIndexLength, getMaxProcedureNameLength, getMaxRowSize, getMaxSchemaNameLength
  //#   getMaxStatementLength, getMaxStatements, getMaxTableNameLength, getMaxTablesInSelect, getMaxUserNameLength
  //#   getNetworkTimeout, getResultSetHoldability, getSQLStateType, getTransactionIsolation
  public int $name() throws SQLException { return Answers.anInt(); }
  //# end

  //# for $name:
  //#   clearWarnings, close, commit, rollback
  public void $name() throws SQLException { Answers.maybeFail(); }
  //# end
}
