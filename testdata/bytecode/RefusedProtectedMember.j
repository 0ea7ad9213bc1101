; Another class's protected method is called.
; jvm: java.lang.VerifyError
; verdict: invalid
; version: 52
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  ldc "text"
  invokevirtual java/lang/Object/clone()Ljava/lang/Object;
  pop
  return
.end method
