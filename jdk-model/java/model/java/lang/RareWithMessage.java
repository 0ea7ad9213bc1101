//# for $package $Name $Parent:
//#   java.lang BootstrapMethodError java.lang.LinkageError, java.lang ClassCircularityError java.lang.LinkageError
//#   java.lang ClassFormatError java.lang.LinkageError
//#   java.lang IllegalAccessError java.lang.IncompatibleClassChangeError
//#   java.lang IllegalThreadStateException java.lang.IllegalArgumentException
//#   java.lang InstantiationError java.lang.IncompatibleClassChangeError
//#   java.lang UnsatisfiedLinkError java.lang.LinkageError
//#   java.lang UnsupportedClassVersionError java.lang.ClassFormatError, java.lang VerifyError java.lang.LinkageError
//#   java.lang.invoke WrongMethodTypeException java.lang.RuntimeException
//#   java.lang.module InvalidModuleDescriptorException java.lang.RuntimeException
//#   java.lang.reflect GenericSignatureFormatError java.lang.ClassFormatError
//#   java.lang.reflect InaccessibleObjectException java.lang.RuntimeException
//#   java.lang.reflect MalformedParameterizedTypeException java.lang.RuntimeException
//#   java.lang.reflect MalformedParametersException java.lang.RuntimeException
//#   java.net PortUnreachableException java.net.SocketException
//#   java.nio.file FileSystemAlreadyExistsException java.lang.RuntimeException
//#   java.nio.file FileSystemNotFoundException java.lang.RuntimeException
//#   java.nio.file ProviderMismatchException java.lang.IllegalArgumentException
//#   java.nio.file ProviderNotFoundException java.lang.RuntimeException
//#   java.security NoSuchProviderException java.security.GeneralSecurityException
//#   java.security UnrecoverableEntryException java.security.GeneralSecurityException
//#   java.security UnrecoverableKeyException java.security.UnrecoverableEntryException
//#   java.security.cert CertificateExpiredException java.security.cert.CertificateException
//#   java.security.cert CertificateNotYetValidException java.security.cert.CertificateException
//#   java.security.spec InvalidParameterSpecException java.security.GeneralSecurityException
//#   java.util IllformedLocaleException java.lang.RuntimeException
//#   java.util TooManyListenersException java.lang.Exception
//#   java.util.concurrent BrokenBarrierException java.lang.Exception
//#   javax.crypto AEADBadTagException javax.crypto.BadPaddingException
//#   javax.crypto BadPaddingException java.security.GeneralSecurityException
//#   javax.crypto ExemptionMechanismException java.security.GeneralSecurityException
//#   javax.crypto IllegalBlockSizeException java.security.GeneralSecurityException
//#   javax.crypto NoSuchPaddingException java.security.GeneralSecurityException
//#   javax.crypto ShortBufferException java.security.GeneralSecurityException
//#   javax.security.auth DestroyFailedException java.lang.Exception
//#   javax.security.auth RefreshFailedException java.lang.Exception
//#   javax.security.auth.login AccountException javax.security.auth.login.LoginException
//#   javax.security.auth.login AccountExpiredException javax.security.auth.login.AccountException
//#   javax.security.auth.login AccountLockedException javax.security.auth.login.AccountException
//#   javax.security.auth.login AccountNotFoundException javax.security.auth.login.AccountException
//#   javax.security.auth.login CredentialException javax.security.auth.login.LoginException
//#   javax.security.auth.login CredentialExpiredException javax.security.auth.login.CredentialException
//#   javax.security.auth.login CredentialNotFoundException javax.security.auth.login.CredentialException
//#   javax.security.auth.login FailedLoginException javax.security.auth.login.LoginException
//#   javax.security.auth.login LoginException java.security.GeneralSecurityException
//#   javax.security.cert CertificateEncodingException javax.security.cert.CertificateException
//#   javax.security.cert CertificateException java.lang.Exception
//#   javax.security.cert CertificateExpiredException javax.security.cert.CertificateException
//#   javax.security.cert CertificateNotYetValidException javax.security.cert.CertificateException
//#   javax.security.cert CertificateParsingException javax.security.cert.CertificateException
package model.$package;

/** An exception that takes a message at most. */
public class $Name extends $Parent {
  public $Name() {}
  public $Name(String message) { super(message); }
}
