//# for $Name $Parent:
//#   GeneralSecurityException Exception, NoSuchAlgorithmException GeneralSecurityException
//#   DigestException GeneralSecurityException, KeyException GeneralSecurityException
//#   InvalidKeyException KeyException, KeyManagementException KeyException
//#   KeyStoreException GeneralSecurityException, SignatureException GeneralSecurityException
//#   InvalidAlgorithmParameterException GeneralSecurityException, ProviderException RuntimeException
package model.java.security;

/** An exception that takes a message and a cause. */
public class $Name extends $Parent {
  public $Name() {}
  public $Name(String message) { super(message); }
  public $Name(String message, Throwable cause) { super(message, cause); }
  public $Name(Throwable cause) { super(cause); }
}
