//# for $package $Name $Parent:
//#   java.lang.annotation AnnotationFormatError java.lang.Error
//#   java.lang.invoke StringConcatException java.lang.Exception, java.util ServiceConfigurationError java.lang.Error
//#   javax.crypto DecapsulateException java.security.GeneralSecurityException
//#   javax.net.ssl SSLException java.io.IOException, javax.net.ssl SSLHandshakeException javax.net.ssl.SSLException
//#   javax.net.ssl SSLKeyException javax.net.ssl.SSLException
//#   javax.net.ssl SSLPeerUnverifiedException javax.net.ssl.SSLException
//#   javax.net.ssl SSLProtocolException javax.net.ssl.SSLException
package model.$package;

/** An exception that takes a message, and perhaps a cause. */
public class $Name extends $Parent {
  public $Name(String message) { super(message); }
  public $Name(String message, java.lang.Throwable cause) { super(message, cause); }
}
