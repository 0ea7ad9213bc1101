//# for $package $Name $Parent:
//#   io UTFDataFormatException java.io.IOException, io ObjectStreamException java.io.IOException
//#   io NotSerializableException ObjectStreamException, io StreamCorruptedException ObjectStreamException
//#   io InvalidObjectException ObjectStreamException, io SyncFailedException java.io.IOException
//#   net ProtocolException java.io.IOException, net UnknownServiceException java.io.IOException
//#   util.zip ZipException java.io.IOException, util.zip DataFormatException Exception
package model.java.$package;

/** An exception that takes a message at most. */
public class $Name extends $Parent {
  public $Name() {}
  public $Name(String message) { super(message); }
}
