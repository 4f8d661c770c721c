"""What one greedy guest costs everybody else. Run: python -m benchmarks.greedy_guest"""
