package model.java.net;

import model.jprecheck.Any;
import model.jprecheck.Fail;

public class ServerSocket {
  public ServerSocket(int port) throws java.io.IOException {
    Fail.ifSubclass(this, ServerSocket.class);
    Socket.checkPort(port);
  }

  public int getLocalPort() { return Any.between(-1, 0xFFFF); }
  public void close() throws java.io.IOException { Fail.maybeIo(); }

  public Socket accept() throws java.io.IOException {
    Fail.maybeIo();
    return new Socket();
  }
}
