//# for $package $Name $Parent:
//#   nio BufferOverflowException RuntimeException, nio BufferUnderflowException RuntimeException
//#   nio InvalidMarkException IllegalStateException, nio ReadOnlyBufferException UnsupportedOperationException
//#   nio.charset CharacterCodingException java.io.IOException
//#   nio.channels ClosedChannelException java.io.IOException
//#   nio.channels NonReadableChannelException IllegalStateException
//#   nio.channels NonWritableChannelException IllegalStateException
//#   nio.channels OverlappingFileLockException IllegalStateException
package model.java.$package;

/** An exception that takes no message. */
public class $Name extends $Parent {
  public $Name() {}
}
