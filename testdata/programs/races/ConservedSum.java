import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static final class Bank {
    private int checking = 60, savings = 40;

    //~ assertion_free [1] void save(int amount) {
    synchronized void save(int amount) {
      if (amount < 0 || amount > checking) return;
      checking -= amount;
      //~ assertion_free [1] savings += 1 + amount;
      savings += amount;
    }

    synchronized void audit() {
      assert checking + savings == 100;
    }
  }

  public static void main(String[] args) {
    Bank bank = new Bank();
    int amount = Verifier.nondetInt();
    new Thread(() -> bank.save(amount)).start();
    new Thread(() -> bank.save(10)).start();
    bank.audit();
  }
}
