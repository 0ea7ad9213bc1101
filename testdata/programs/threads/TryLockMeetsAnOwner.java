import java.util.concurrent.locks.*;

class Main {
  public static void main(String[] args) throws Exception {
    ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
    Thread reader = new Thread(() -> lock.readLock().lock());
    reader.start();
    reader.join();
    //~ assertion_free [] assert lock.writeLock().tryLock();
    //~ exception_free [] lock.readLock().unlock();
    assert lock.getReadHoldCount() == 0;
  }
}
