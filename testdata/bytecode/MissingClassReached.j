; A method that runs needs a missing class to be verified.
; jvm: java.lang.NoClassDefFoundError
; verdict: unproven
; version: 52
.class public Main
.super java/lang/Object

.method static used(LAbsent;)Ljava/lang/Number;
  .limit stack 1
  .limit locals 1
  aload_0
  areturn
.end method

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  aconst_null
  invokestatic Main/used(LAbsent;)Ljava/lang/Number;
  pop
  return
.end method
