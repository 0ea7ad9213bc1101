//# for $package $Name $Parent:
//#   lang ArithmeticException RuntimeException, lang ArrayStoreException RuntimeException
//#   lang ClassCastException RuntimeException, lang NegativeArraySizeException RuntimeException
//#   lang IllegalMonitorStateException RuntimeException
//#   lang NumberFormatException IllegalArgumentException
//#   lang CloneNotSupportedException Exception, lang InterruptedException Exception
//#   lang IllegalAccessException ReflectiveOperationException
//#   lang InstantiationException ReflectiveOperationException
//#   lang NoSuchFieldException ReflectiveOperationException
//#   lang NoSuchMethodException ReflectiveOperationException
//#   lang OutOfMemoryError VirtualMachineError, lang StackOverflowError VirtualMachineError
//#   lang UnknownError VirtualMachineError, lang IncompatibleClassChangeError LinkageError
//#   lang NoClassDefFoundError LinkageError, lang AbstractMethodError IncompatibleClassChangeError
//#   lang NoSuchFieldError IncompatibleClassChangeError
//#   lang NoSuchMethodError IncompatibleClassChangeError
//#   io EOFException java.io.IOException, io FileNotFoundException java.io.IOException
//#   io UnsupportedEncodingException java.io.IOException
//#   io InterruptedIOException java.io.IOException
//#   net MalformedURLException java.io.IOException, net SocketException java.io.IOException
//#   net UnknownHostException java.io.IOException, util.concurrent TimeoutException Exception
//#   io CharConversionException java.io.IOException, net BindException SocketException
//#   net ConnectException SocketException, net NoRouteToHostException SocketException
//#   net SocketTimeoutException java.io.InterruptedIOException
//#   util InputMismatchException java.util.NoSuchElementException
//#   util.concurrent CancellationException IllegalStateException
package model.java.$package;

/** An exception that takes a message at most. */
public class $Name extends $Parent {
  public $Name() {}
  public $Name(String message) { super(message); }
}
