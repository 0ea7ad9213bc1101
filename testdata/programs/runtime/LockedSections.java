import java.util.concurrent.locks.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    Lock lock = new ReentrantLock();
    ReadWriteLock shared = new ReentrantReadWriteLock();
    while (Verifier.nondetBoolean()) {
      //~ exception_free [true, false] if (Verifier.nondetBoolean()) lock.lock();
      lock.lock();
      lock.unlock();
      shared.readLock().lock();
      //~ exception_free [true] shared.writeLock().unlock();
      shared.readLock().unlock();
    }
  }
}
