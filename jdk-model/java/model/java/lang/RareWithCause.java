//# for $package $Name $Parent:
//#   java.lang IllegalCallerException java.lang.RuntimeException
//#   java.lang LayerInstantiationException java.lang.RuntimeException
//#   java.lang.invoke LambdaConversionException java.lang.Exception
//#   java.lang.module FindException java.lang.RuntimeException
//#   java.lang.module ResolutionException java.lang.RuntimeException
//#   java.security InvalidParameterException java.lang.IllegalArgumentException
//#   java.security.cert CRLException java.security.GeneralSecurityException
//#   java.security.cert CertPathBuilderException java.security.GeneralSecurityException
//#   java.security.cert CertStoreException java.security.GeneralSecurityException
//#   java.security.cert CertificateEncodingException java.security.cert.CertificateException
//#   java.security.cert CertificateException java.security.GeneralSecurityException
//#   java.security.cert CertificateParsingException java.security.cert.CertificateException
//#   java.security.spec InvalidKeySpecException java.security.GeneralSecurityException
//#   java.util.concurrent RejectedExecutionException java.lang.RuntimeException
package model.$package;

/** An exception that takes a message and a cause. */
public class $Name extends $Parent {
  public $Name() {}
  public $Name(String message) { super(message); }
  public $Name(String message, java.lang.Throwable cause) { super(message, cause); }
  public $Name(java.lang.Throwable cause) { super(cause); }
}
