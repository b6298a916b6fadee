# Estimates, not measurements. All times are in minutes.

# By the age at which each span begins.
concentration_spans: {0: 25, 9: 45, 12: 60, 15: 90}
longest_default: 45
# The quickest and the usual question, for judging a request before any question exists.
quickest_question: 0.6
usual_question: 5
