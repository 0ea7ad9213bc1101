//# for $Name $Parent:
//#   SQLDataException SQLNonTransientException, SQLFeatureNotSupportedException SQLNonTransientException
//#   SQLIntegrityConstraintViolationException SQLNonTransientException
//#   SQLInvalidAuthorizationSpecException SQLNonTransientException
//#   SQLNonTransientConnectionException SQLNonTransientException, SQLNonTransientException SQLException
//#   SQLRecoverableException SQLException, SQLSyntaxErrorException SQLNonTransientException
//#   SQLTimeoutException SQLTransientException, SQLTransactionRollbackException SQLTransientException
//#   SQLTransientConnectionException SQLTransientException, SQLTransientException SQLException
//#   SQLWarning SQLException
package model.java.sql;

public class $Name extends $Parent {
  public $Name() {}
  public $Name(String reason) { super(reason); }
  public $Name(String reason, String state) { super(reason, state); }
  public $Name(String reason, String state, int code) { super(reason, state, code); }
  public $Name(Throwable cause) { super(cause); }
  public $Name(String reason, Throwable cause) { super(reason, cause); }
  public $Name(String reason, String state, Throwable cause) { super(reason, state, cause); }
  public $Name(String reason, String state, int code, Throwable cause) { super(reason, state, code, cause); }
}
