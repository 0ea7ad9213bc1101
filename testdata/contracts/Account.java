// A deposit adds exactly its amount.
// twin fails: Account.deposit: the postcondition of Account.deposit(int) fails
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Account {
  private int balance;
  void deposit(int amount) {
    Contract.precondition(amount > 0 && balance >= 0 && amount <= Integer.MAX_VALUE - balance); // twin: Contract.precondition(amount > 0 && balance >= 0);
    int before = Contract.old(balance);
    balance += amount;
    Contract.postcondition(balance == before + amount && balance > 0);
  }
}
