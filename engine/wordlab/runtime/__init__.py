"""What all computing runs on: jobs, threads, kernel decorators, SIMD and free memory."""
