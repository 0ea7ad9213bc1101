//# for $package $Name $Parent:
//#   java.lang ThreadDeath java.lang.Error, java.nio.channels AcceptPendingException java.lang.IllegalStateException
//#   java.nio.channels AlreadyBoundException java.lang.IllegalStateException
//#   java.nio.channels AlreadyConnectedException java.lang.IllegalStateException
//#   java.nio.channels CancelledKeyException java.lang.IllegalStateException
//#   java.nio.channels ClosedSelectorException java.lang.IllegalStateException
//#   java.nio.channels ConnectionPendingException java.lang.IllegalStateException
//#   java.nio.channels FileLockInterruptionException java.io.IOException
//#   java.nio.channels IllegalBlockingModeException java.lang.IllegalStateException
//#   java.nio.channels IllegalChannelGroupException java.lang.IllegalArgumentException
//#   java.nio.channels IllegalSelectorException java.lang.IllegalArgumentException
//#   java.nio.channels InterruptedByTimeoutException java.io.IOException
//#   java.nio.channels NoConnectionPendingException java.lang.IllegalStateException
//#   java.nio.channels NotYetBoundException java.lang.IllegalStateException
//#   java.nio.channels NotYetConnectedException java.lang.IllegalStateException
//#   java.nio.channels ReadPendingException java.lang.IllegalStateException
//#   java.nio.channels ShutdownChannelGroupException java.lang.IllegalStateException
//#   java.nio.channels UnresolvedAddressException java.lang.IllegalArgumentException
//#   java.nio.channels UnsupportedAddressTypeException java.lang.IllegalArgumentException
//#   java.nio.channels WritePendingException java.lang.IllegalStateException
//#   java.nio.file ClosedDirectoryStreamException java.lang.IllegalStateException
//#   java.nio.file ClosedFileSystemException java.lang.IllegalStateException
//#   java.nio.file ClosedWatchServiceException java.lang.IllegalStateException
//#   java.nio.file ReadOnlyFileSystemException java.lang.UnsupportedOperationException
package model.$package;

/** An exception that takes nothing. */
public class $Name extends $Parent {
  public $Name() {}
}
