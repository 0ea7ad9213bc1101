// A hold count says nothing once there is a second thread.
import java.util.concurrent.locks.*;

class Main {
  public static void main(String[] args) throws Exception {
    ReentrantLock lock = new ReentrantLock();
    Thread other = new Thread(lock::lock);
    //~ exception_free [] other.start();
    other.run();
    other.join();
    lock.unlock();
  }
}
