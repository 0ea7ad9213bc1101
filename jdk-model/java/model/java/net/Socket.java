package model.java.net;

import model.java.io.InputStream;
import model.java.io.OutputStream;
import model.java.io.OutsideInput;
import model.java.io.OutsideOutput;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class Socket {
  // Some JDKs hand out the same streams again.
  private InputStream input;
  private OutputStream output;

  public Socket() { Fail.ifSubclass(this, Socket.class); }

  public Socket(String host, int port) throws java.io.IOException {
    this();
    checkPort(port);
  }

  static void checkPort(int port) throws java.io.IOException {
    if (port < 0 || port > 0xFFFF) throw Fail.argument();
    Fail.maybeIo();
  }

  public void close() throws java.io.IOException { Fail.maybeIo(); }
  public InetAddress getInetAddress() { return Model.anyBoolean() ? null : new SomeAddress(); }
  public InetAddress getLocalAddress() { return new SomeAddress(); }
  public int getPort() { return Any.between(0, 0xFFFF); }
  public int getLocalPort() { return Any.between(-1, 0xFFFF); }

  //# for $name: setTcpNoDelay, setKeepAlive, setReuseAddress
  public void $name(boolean isOn) throws java.io.IOException { Fail.maybeIo(); }
  //# end

  public void setSoTimeout(int milliseconds) throws java.io.IOException {
    Fail.maybeIo();
    if (milliseconds < 0) throw Fail.argument();
  }

  public boolean isClosed() { return Model.anyBoolean(); }
  public boolean isConnected() { return Model.anyBoolean(); }

  public InputStream getInputStream() throws java.io.IOException {
    Fail.maybeIo();
    if (input == null || Model.anyBoolean()) input = new OutsideInput();
    return input;
  }

  public OutputStream getOutputStream() throws java.io.IOException {
    Fail.maybeIo();
    if (output == null || Model.anyBoolean()) output = new OutsideOutput();
    return output;
  }
}
