/** Runs a service after ten seconds without a sign of life: no output, no connection and no work. */
class LateStart {
    public static void main(String[] arguments) throws InterruptedException {
        Thread.sleep(10_000);
        Billing.main(arguments);
    }
}
