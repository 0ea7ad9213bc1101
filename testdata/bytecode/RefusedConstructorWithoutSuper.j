; A constructor calls no other.
; jvm: java.lang.VerifyError
; verdict: invalid
.class public Main
.super java/lang/Object

.method <init>()V
  .limit locals 1
  return
.end method

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  return
.end method
