void broken(void)
{
    int a = ;
}
