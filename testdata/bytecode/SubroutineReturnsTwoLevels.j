; An inner subroutine returns through the outer one's address.
; jvm: returns
; verdict: proven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  jsr Outer
  iconst_1
  iload_1
  idiv
  pop
  return
Outer:
  astore_2
  jsr Inner
  iconst_1
  iconst_0
  idiv
  pop
  ret 2
Inner:
  astore_3
  iconst_1
  istore_1
  ret 2
.end method
