; The faulty twin of BooleanField.
; jvm: java.lang.ArithmeticException
; verdict: unproven
.class public Main
.super java/lang/Object

.field static flag Z

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  iconst_2
  putstatic Main/flag Z
  iconst_1
  getstatic Main/flag Z
  idiv
  pop
  return
.end method
